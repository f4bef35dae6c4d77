//! Limits a policy by the processor time that it uses, so that a busy machine gives the same verdict.

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use regorus::Engine;
use regorus::utils::limits::ExecutionTimerConfig;

use crate::process::cpu::Stopwatch;

/// In steps of the interpreter.
const CHECK_INTERVAL: NonZeroU32 = NonZeroU32::MIN.saturating_add(1023);

#[derive(Debug, thiserror::Error)]
#[error("it takes more than {0} seconds of processor time, which is the limit")]
struct OutOfTime(u64);

/// regorus knows only the time on the wall. If that runs out first, `work` starts again with more.
pub(crate) fn within<T>(
    seconds: u64,
    engine: &mut Engine,
    work: impl Fn(&mut Engine) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let allowed = Duration::from_secs(seconds);
    let mut limit = allowed + allowed / 8;
    loop {
        engine.set_execution_timer_config(ExecutionTimerConfig { limit, check_interval: CHECK_INTERVAL });
        let (wall, processor) = (Instant::now(), Stopwatch::start());
        let result = work(engine);
        if wall.elapsed() < allowed {
            return result;
        }
        let used = processor.elapsed();
        if used >= allowed {
            return Err(OutOfTime(seconds).into());
        }
        // A limit that is met inside a function may only leave that undefined, so a late result does not count.
        if wall.elapsed() < limit {
            return result;
        }
        limit = limit.mul_f64((1.5 * allowed.div_duration_f64(used)).min(64.0));
    }
}

/// Whether the run ended at its limit of time or memory.
pub(crate) fn met_limit(error: &anyhow::Error) -> bool {
    error.is::<regorus::LimitError>() || error.is::<OutOfTime>()
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn waiting_does_not_count_and_working_does() {
        let runs = Cell::new(0);
        let waited = within(1, &mut Engine::new(), |_| {
            runs.set(runs.get() + 1);
            std::thread::sleep(Duration::from_millis(1200));
            Ok(runs.get())
        });
        assert_eq!(waited.unwrap(), 2);
        let worked = within(1, &mut Engine::new(), |_| {
            let watch = Stopwatch::start();
            while watch.elapsed().as_secs() == 0 {}
            Ok(())
        });
        assert!(met_limit(&worked.unwrap_err()));
    }
}
