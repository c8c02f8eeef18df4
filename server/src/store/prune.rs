//! Removing the runs that nobody has played for a long time.

use std::{
    thread,
    time::{Duration, Instant},
};

use super::{Session, StoreError, Sweep, session::now};

impl Session {
    /// Gives the number of runs whose latest step is older than `age`, and deletes them unless
    /// told to `only_count`. Safe beside a running server.
    pub fn prune(&mut self, age: Duration, only_count: bool) -> Result<u64, StoreError> {
        let time = now().saturating_sub(age.as_millis().try_into().unwrap_or(i64::MAX));
        let (mut runs, mut after) = (0, 0);
        while let Some(run) = self.next_idle_run(after, time)? {
            after = run;
            runs += u64::from(only_count || self.briefly(|this| this.delete_if_idle(run, time))?);
        }
        while !only_count && self.briefly(|this| this.sweep(Sweep::Everyone))? {}
        Ok(runs)
    }

    /// Runs a transaction, and then leaves the database to others for as long as that took.
    fn briefly<T>(
        &mut self,
        task: impl FnOnce(&mut Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let began = Instant::now();
        self.sql.begin()?;
        let result = task(self)?;
        self.sql.commit()?;
        thread::sleep(began.elapsed());
        Ok(result)
    }
}
