//! The encounter as last compiled, and the forecast that follows it.

use std::sync::Arc;

use augury_author::{
    Diagnostics, EncounterFile,
    draft::Value,
    encounter::SkirmishFile,
    tuning::{self, KnobInfo},
};
use augury_sim::{
    content::Encounter,
    forecast::{Comparison, Paired, Report, Tally},
    skirmish::Side,
};
use leptos::{prelude::*, task::spawn_local_scoped_with_cancellation as spawn};

use crate::{
    frame::Files,
    workers::{self, Count, Job},
};

/// The same as `augury forecast` takes when it is given none.
const DEFAULT_TRIALS: u32 = 10_000;
const DEFAULT_SEED: u32 = 1;

/// A file that has no problems.
#[derive(PartialEq)]
pub struct CompiledFight {
    pub encounter: Arc<Encounter>,
    /// The file's data, to make variants from.
    pub value: Value,
    /// What its knobs read, if it has any.
    pub file: Option<EncounterFile>,
    pub knobs: Vec<KnobInfo>,
    warnings: Diagnostics,
}

pub type Compile = Arc<dyn Fn(&str) -> Result<CompiledFight, Diagnostics> + Send + Sync>;

/// A report, with the fight that it is of: the two lag behind an edit together.
#[derive(PartialEq)]
pub struct Forecast {
    pub fight: Arc<CompiledFight>,
    pub report: Report,
    pub is_complete: bool,
}

/// How a tool's forecasts are run.
#[derive(Clone, Copy)]
struct Settings {
    trials: RwSignal<u32>,
    seed: RwSignal<u32>,
}

/// In context for everything in the encounter tool.
#[derive(Clone, Copy)]
pub struct LiveForecast {
    pub files: Files,
    pub fight: Memo<Option<Arc<CompiledFight>>>,
    compile: StoredValue<Compile>,
    pub trials: RwSignal<u32>,
    pub seed: RwSignal<u32>,
    pub forecast: RwSignal<Option<Arc<Forecast>>>,
    /// The forecast on show is of the present fight and settings, and complete.
    pub is_settled: RwSignal<bool>,
    /// Absent if the draft has none, or if it no longer makes a fight.
    pub baseline: Memo<Option<Arc<Encounter>>>,
    /// The baseline's own report, and the change from it.
    pub comparison: RwSignal<Option<(Report, Comparison)>>,
}

impl CompiledFight {
    pub fn new(text: &str, file: Option<EncounterFile>, encounter: Encounter) -> Self {
        let knobs = file.as_ref().map(tuning::knobs).unwrap_or_default();
        Self {
            encounter: encounter.into(),
            value: Value::parse(text).unwrap_or_default(),
            file,
            knobs,
            warnings: Diagnostics::default(),
        }
    }

    pub fn of_encounter(text: &str) -> Result<Self, Diagnostics> {
        let (file, document) = EncounterFile::parse("encounter.yaml", text)?;
        let encounter = file.compile().map_err(|faults| document.locate(faults))?;
        let warnings = document.locate(file.warnings());
        Ok(Self { warnings, ..Self::new(text, Some(file), encounter) })
    }

    pub fn skirmish(&self) -> Option<&SkirmishFile> {
        self.file.as_ref()?.skirmish()
    }

    /// For a walker whose stats are composed, and so cannot be set.
    pub fn with_fixed_walker(mut self) -> Self {
        self.knobs
            .retain(|info| !matches!(info.knob.subject, tuning::Subject::Entry(Side::Heroes, _)));
        self
    }
}

impl LiveForecast {
    pub fn provide(files: Files, compile: Compile) -> Self {
        let compile = StoredValue::new(compile);
        let Settings { trials, seed } = files.keep(|| Settings {
            trials: RwSignal::new(DEFAULT_TRIALS),
            seed: RwSignal::new(DEFAULT_SEED),
        });
        let pinned = files.memo(|open, _| Some(open.draft().baseline.as_ref()?.text.clone()));
        let baseline =
            Memo::new(move |_| Some(compile.read_value()(&pinned.get()?).ok()?.encounter));
        let (forecast, is_settled, comparison) = Default::default();
        let live = Self {
            files,
            fight: files.source.compile(move |text| compile.read_value()(text)),
            compile,
            trials,
            seed,
            forecast,
            is_settled,
            baseline,
            comparison,
        };
        provide_context(live);
        Effect::new(move || {
            // While the text has problems, `fight` is of an earlier one.
            let fight = live.fight.get().filter(|_| !files.source.has_problems());
            files
                .source
                .content_warnings
                .set(fight.map(|fight| fight.warnings.clone()).unwrap_or_default());
        });
        // An effect that runs again drops the task that it spawned, which cancels its trials.
        Effect::new(move || live.start_forecast());
        Effect::new(move || live.start_comparison());
        live
    }

    pub fn expect() -> Self {
        expect_context()
    }

    /// The fight that `fight` would make after `change` to its file.
    pub fn variant(
        self,
        fight: &CompiledFight,
        change: impl FnOnce(&mut Value),
    ) -> Result<Arc<Encounter>, Diagnostics> {
        let mut file = fight.value.clone();
        change(&mut file);
        Ok(untrack(|| self.compile.read_value()(&file.to_yaml()))?.encounter)
    }

    /// The fight, seed and number of trials, once the forecast of them is complete. Further
    /// studies wait for this, so that they never slow it.
    pub fn once_settled(self) -> Option<(Arc<CompiledFight>, u32, u32)> {
        let (fight, seed, trials) = (self.fight.get(), self.seed.get(), self.trials.get());
        Some((fight.filter(|_| self.is_settled.get())?, seed, trials))
    }

    /// Counts trials in the workers, and calls `show` along the way and at the end. Says whether
    /// it got there: a failure is shown to the user.
    pub async fn count<C: Count>(
        self,
        job: Job,
        seed: u32,
        trials: u32,
        show: impl Fn(&C),
    ) -> bool {
        let count = workers::count(&job, seed, trials, &show).await;
        count.inspect(show).inspect_err(|failure| self.files.report(failure)).is_ok()
    }

    fn start_forecast(self) {
        let (seed, trials) = (self.seed.get(), self.trials.get());
        self.is_settled.set(false);
        let Some(fight) = self.fight.get() else { return self.forecast.set(None) };
        let job = Job::Alone(Arc::clone(&fight.encounter));
        let show = move |tally: &Tally| {
            let (fight, report) = (Arc::clone(&fight), Report::new(&fight.encounter, tally));
            let is_complete = report.trials == trials;
            self.forecast.set(Some(Arc::new(Forecast { fight, report, is_complete })));
        };
        spawn(async move { self.is_settled.set(self.count(job, seed, trials, show).await) });
    }

    fn start_comparison(self) {
        self.comparison.set(None);
        let Some((baseline, (variant, seed, trials))) =
            self.baseline.get().zip(self.once_settled())
        else {
            return;
        };
        let variant = Arc::clone(&variant.encounter);
        let job = Job::Against { baseline: Arc::clone(&baseline), variant };
        let show = move |paired: &Paired| {
            self.comparison
                .set(Some((Report::new(&baseline, &paired.baseline), paired.comparison())));
        };
        spawn(async move {
            self.count(job, seed, trials, show).await;
        });
    }
}
