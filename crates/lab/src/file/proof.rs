//! Proves a lab before it judges anyone: its data must fit, and its model solution must pass.

use crate::case::{Case, Spot};
use crate::entry::{DATA_ROOM, GUARD};
use crate::judge::Focus;
use crate::knobs::generate;
use crate::lab::Lab;
use crate::outcome::Judgement;
use crate::setting::Setting;

/// Every set of picks is made for every student, so all of a case's together have at most this many bytes.
const MOST_BYTES: u64 = 16 << 20;

pub(super) fn check_sizes(case: &Case) -> Result<(), String> {
    let mut all = 0;
    for picks in generate(&case.knobs, case.tries, case.seed) {
        let setting = Setting::new(case, &picks);
        let memory = setting.data.iter().chain(&setting.set);
        let bytes: u64 = memory.map(|(_, it)| u64::from(it.size(4)) + 3 * GUARD.len() as u64).sum();
        all += bytes + setting.input.len() as u64;
        if bytes > DATA_ROOM.into() {
            return Err(format!(
                "the memory of one call is past the limit of {} KiB",
                DATA_ROOM >> 10
            ));
        }
        if all > MOST_BYTES {
            let limit = MOST_BYTES >> 20;
            return Err(format!(
                "the generated cases are past the limit of {limit} MiB; lower `cases`"
            ));
        }
        for (name, given) in &setting.data {
            let spot = Spot::Memory(name.clone());
            let answer = setting.written.iter().find(|(at, _)| *at == spot);
            let needed = answer.map_or(0, |(_, answer)| answer.size(1));
            if needed > given.size(4) {
                let room = given.size(4);
                return Err(format!(
                    "`after` has {needed} bytes for `{name}`, and `data` gives it {room}"
                ));
            }
        }
    }
    Ok(())
}

pub(super) fn check_model(lab: &Lab, case: &Case) -> Result<(), String> {
    let Some(model) = &lab.model else { return Ok(()) };
    let outcome = lab.try_case(case, model, Focus::Everything);
    if outcome.judgement == Judgement::Pass {
        return Ok(());
    }
    let evidence = outcome.evidence.unwrap_or_default();
    let input = (!evidence.input.is_empty()).then(|| format!("input = {:?}", evidence.input));
    let details = evidence.call.into_iter().chain(input).chain(evidence.diff);
    let details = details.chain(outcome.remarks.iter().map(ToString::to_string));
    let heading = format!("the model solution fails `{}`. {}", case.id, outcome.summary);
    Err(details.fold(heading, |all, line| format!("{all}\n  {line}")))
}
