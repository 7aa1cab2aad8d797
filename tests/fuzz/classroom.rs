//! Uploads, downloads and gradebooks. Whatever they hold, there is a result or an error.

#[path = "../class/office.rs"]
#[expect(dead_code, reason = "only its workbooks are wanted here")]
mod office;
#[path = "../class/pack.rs"]
mod pack;

use crate::driver::fuzz;
use inarow_classroom::report::{self, LooseEnds};
use inarow_classroom::{Decision, Decisions, Download, Gradebook, Graded, Marks, Submission};
use inarow_grader::Assignment;

const SOURCE: &[u8] =
    b"# A 12345\n.include \"b.asm\"\n.globl main\nmain: li $v0, 1\n jal f\n li $v0, 10\n syscall\n";
const FILES: pack::Files = &[
    ("p/connect.asm", SOURCE),
    ("p/b.asm", b".globl f\nf: jr $ra"),
    ("p/p.vcxproj", b"<MASM Include=\"b.asm\" />"),
    ("readme.txt", b"It works."),
];

/// Downloads as text, so that names are mutated too: each `@` starts a name, and then its file.
const DOWNLOADS: [&str; 4] = [
    "@HW_a_b_attempt_2025-03-14-10-00-00.txt\nName: A (a_b)\n\nSubmission Field:\nx\nComments:\ny\nFiles:\n\
     \tOriginal filename: a.asm\n\tFilename: z.asm\n@z.asm\nnop\n@HW_c_attempt_2025-03-14-10-00-00_a.asm\nnop\n",
    "@one_LATE_1_2_connect-1.asm\nnop\n@anon_x_3_a.zip\n@A B_4_assignsubmission_file/a.asm\nnop\n",
    "@e/submission_metadata.yml\nsubmission_1:\n  :submitters:\n  - :name: &a A\n    :sid: '1'\n  - :name: *a\n\
     @e/submission_1/a.asm\nnop\n",
    "@1_MidtermProj.zip\n@s2/old/a.asm\nmain: li $v0, 1\n@s2/b.asm\n.include \"a.asm\"\nf proc\n@s3.txt\nx\n@s4/\n",
];

fn assignment() -> Assignment {
    let text = "version = 1\nname = 'a'\nboard = { width = 7, height = 6, line = 4 }\n\
        limits = { steps = 10000, steps_per_move = 1000 }\n\
        checks = { assembles = 1, package-header = 1, package-source-name = 1 }";
    Assignment::parse("a.toml", text.as_bytes()).unwrap()
}

fn grade(submission: &Submission, assignment: &Assignment) -> Graded {
    let graded = submission.grade(assignment, &Decision::default());
    let page = report::student_page(assignment, submission, &graded);
    // A panic while grading is caught, and reported in these words.
    assert!(!page.contains("The grader itself failed") && !page.contains('\x1b'));
    graded
}

fn zipped(download: &[u8]) -> Vec<u8> {
    let text = String::from_utf8_lossy(download);
    let files = text.split('@').filter_map(|file| file.split_once('\n'));
    let files = files.filter(|(name, _)| (1..2000).contains(&name.len()));
    let files: std::collections::BTreeMap<_, _> = files.collect();
    pack::zip(&files.into_iter().map(|(name, text)| (name, text.as_bytes())).collect::<Vec<_>>())
}

#[test]
fn uploads() {
    let (folder, assignment) = (tempfile::tempdir().unwrap(), assignment());
    let mut archives = vec![pack::zip(FILES), pack::tar_gz(FILES), pack::seven_zip(FILES)];
    let mut tar = Vec::new();
    std::io::copy(&mut flate2::read::GzDecoder::new(&*archives[1]), &mut tar).unwrap();
    archives.extend([pack::zip(&[("a.7z", &archives[2]), ("b.zip", &archives[0])]), tar]);
    let path = folder.path().join("1_MidtermProj.zip");
    fuzz("uploads", 300, &archives, &["PK\x03\x04", "../", "\x7f\x7f\x7f\x7f"], |bytes| {
        std::fs::write(&path, bytes).unwrap();
        Download::recognise(&path);
        grade(&Submission::open(&path).unwrap(), &assignment);
    });
}

#[test]
fn downloads() {
    let (folder, assignment) = (tempfile::tempdir().unwrap(), assignment());
    let path = folder.path().join("download.zip");
    fuzz(
        "downloads",
        300,
        &DOWNLOADS.map(Vec::from),
        &["@", "_", "/", "..", "- ", "[", "{", "（"],
        |bytes| {
            std::fs::write(&path, zipped(bytes)).unwrap();
            let Ok(download) = Download::open(&path, None, &[]) else { return };
            let submissions =
                download.students().iter().map(|student| download.submission(student, None));
            let results: Vec<_> = submissions.map(|each| grade(&each, &assignment)).collect();
            let loose_ends = LooseEnds::new(&download, &Decisions::default(), None);
            report::index_page(&assignment, &results, "students", &loose_ends);
            assert_eq!(report::csv(&results).lines().count(), download.students().len() + 1);
            assert!(report::page_names(&results).iter().all(|name| !name.contains(['/', '\\'])));
        },
    );
}

#[test]
fn gradebooks() {
    let (folder, assignment) = (tempfile::tempdir().unwrap(), assignment());
    let path = folder.path().join("file");
    std::fs::write(&path, zipped(b"@A_1_assignsubmission_file_a.asm\nnonsense\n")).unwrap();
    let download = Download::open(&path, None, &[]).unwrap();
    let decisions = Decisions::parse("d.toml", b"students.1.score = 1.5", &assignment).unwrap();
    let submission = download.submission(&download.students()[0], None);
    let results = [submission.grade(&assignment, &decisions.about("1"))];
    let exports = [
        "\"Username\",\"HW [Total Pts: 50] |2\"\r\n\"1\",\"\"\r\n",
        "Student;ID;HW (8)\nPoints Possible;;12,50\nA;1;EX\nA;1\n",
        "Identifier,Name,Group,Grade,Scale,Feedback\nParticipant 1,A,A,,,x\n",
        "id,comment\n1,\"a\nb\"",
        "Full name\tGrade\tMaximum Grade\nA\t\t20.00",
    ];
    let path = folder.path().join("export.csv");
    let open = |bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        if let Ok(gradebook) = Gradebook::open(&path, None, &download) {
            assert!(!gradebook.fill(&results).bytes.is_empty());
        }
        let mut marks = Marks::new(&assignment, &download);
        if marks.read(&path).is_ok()
            && let Some(grown) = marks.completed(&path).unwrap()
        {
            assert!(!grown.is_empty());
        }
    };
    fuzz("gradebooks", 500, &exports.map(Vec::from), &[";", "\t", "\u{feff}", "，"], open);
    let rows = "<row r='1'><c r='A1' t='s'><v>0</v></c><c t='s'><v>1</v></c></row>\
        <row><c t='str'><v>A</v></c><c r='B2' s='1'/><c><f>B2</f><v>1</v></c></row>";
    fuzz(
        "workbooks",
        300,
        &[rows.into()],
        &["<c>", "</c>", "<row>", "99999999999", "x:"],
        |rows| {
            open(&office::workbook(&["Name", "Grade"], &[("A", &String::from_utf8_lossy(rows))]));
        },
    );
}
