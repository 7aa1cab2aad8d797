//! The verdict on a program in which no game was found.

use super::describe;
use super::finding::Finding;
use super::ledger::Ledger;
use crate::CheckId;
use crate::drive::{Driver, Wait};
use crate::learn::{Failure, Path};
use inarow_machine::FaultKind;

/// Fails the program only if nothing that could be typed would have helped. Returns what was tried.
pub(crate) fn judge(driver: &Driver<'_>, failure: &Failure, ledger: &mut Ledger) -> String {
    let finding = |path: &Path, summary: &str| {
        Finding::at(driver, &path.end, summary).with_transcript(path.sessions())
    };
    let (Failure::Breaks(path)
    | Failure::Ends(path)
    | Failure::IgnoresMoves(path)
    | Failure::Unknown(path, _)) = failure;
    let is_our_gap = path.end.fault_kind() == Some(FaultKind::Unsupported)
        || (driver.notice().is_some() && matches!(path.end.wait, Wait::Runaway(_)));
    let (id, summary) = match failure {
        _ if is_our_gap => {
            let summary = "The program needs something that the emulator does not have.";
            ledger.lose_track(|| finding(path, summary).with_remark(driver.notice()));
            return summary.into();
        }
        Failure::Unknown(_, prompts) => {
            let summary = if driver.spent() >= 1.0 {
                "The limit on instructions ran out before the grader found how to make a move."
            } else {
                "The grader could not find how to make a move."
            };
            ledger.lose_track(|| finding(path, summary).with_remark(driver.notice()));
            return format!(
                "At {prompts} prompts, numbers, letters and cursor keys were tried as columns, and none moved a token on the \
                 screen or in memory. An override file can give the opening answers and the names of the columns."
            );
        }
        Failure::Breaks(_) if path.end.fault_kind() != Some(FaultKind::ReturnFromMain) => (
            CheckId::NoCrash,
            format!("The program {} before it shows any move.", describe::breakage(&path.end)),
        ),
        Failure::IgnoresMoves(_) => (
            CheckId::Drop,
            "The program draws its board and asks for a column, but no answer puts a token on it."
                .into(),
        ),
        _ => (CheckId::Drop, "The program ends without ever taking a move.".into()),
    };
    ledger.judge(id, Some(finding(path, &summary)));
    summary
}
