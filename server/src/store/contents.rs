//! The revisions of content that runs are pinned to.

use std::sync::Arc;

use augury_sim::{content::Content, digest::Revision};

use super::{
    Session, StoreError,
    sql::{json, params},
};

pub type Pinned = Arc<Content>;

impl Session {
    pub fn pin(&mut self, content: &Content) -> Result<(), StoreError> {
        self.sql.execute(
            "INSERT INTO contents VALUES (?1, ?2) ON CONFLICT DO NOTHING",
            params![&content.revision().to_string(), &json(content)],
        )?;
        Ok(())
    }

    pub fn content(&mut self, revision: Revision) -> Result<Pinned, StoreError> {
        let load = || -> Result<_, StoreError> {
            let find = "SELECT content FROM contents WHERE revision = ?1";
            let row = self.sql.first(find, params![&revision.to_string()])?;
            Ok(Arc::new(row.ok_or(StoreError::NoContent)?.json(0)?))
        };
        self.contents.try_get_or_insert(revision, load).cloned()
    }
}
