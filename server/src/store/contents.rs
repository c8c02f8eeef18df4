//! The revisions of content that runs are pinned to.

use std::sync::Arc;

use augury_sim::{
    content::Content,
    digest::Revision,
    protocol::envelope::{self, Kind},
};

use super::{
    Session, StoreError,
    sql::{opened, params},
};

pub type Pinned = Arc<Content>;

impl Session {
    /// Keeps the content that is being offered as `scenario`.
    pub fn pin(&mut self, scenario: &str, content: &Content) -> Result<(), StoreError> {
        let revision = &content.revision().to_string();
        self.sql.execute(
            "INSERT INTO contents VALUES (?1, ?2) ON CONFLICT DO NOTHING",
            params![revision, &envelope::write(content)],
        )?;
        self.sql.execute(
            "INSERT INTO offers VALUES (?1, ?2) ON CONFLICT DO NOTHING",
            params![revision, scenario],
        )?;
        Ok(())
    }

    pub fn content(&mut self, revision: Revision) -> Result<Pinned, StoreError> {
        let load = || -> Result<_, StoreError> {
            let find = "SELECT content FROM contents WHERE revision = ?1";
            let row = self.sql.first(find, params![&revision.to_string()])?;
            Ok(Arc::new(opened(Kind::Content, row.ok_or(StoreError::NoContent)?.text(0)?)?))
        };
        self.contents.try_get_or_insert(revision, load).cloned()
    }

    /// Whether this server knows both the name and the revision, and never as one scenario.
    pub fn is_mislabelled(
        &mut self,
        scenario: &str,
        revision: Revision,
    ) -> Result<bool, StoreError> {
        let row = self.sql.first(
            "SELECT version FROM augury_schema
             WHERE EXISTS (SELECT 1 FROM offers WHERE revision = ?1)
               AND EXISTS (SELECT 1 FROM offers WHERE scenario = ?2)
               AND NOT EXISTS (SELECT 1 FROM offers WHERE revision = ?1 AND scenario = ?2)",
            params![&revision.to_string(), scenario],
        )?;
        Ok(row.is_some())
    }
}
