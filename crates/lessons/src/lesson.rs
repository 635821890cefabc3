//! The files of a lesson. A teacher's exercise has the same ones, and travels as a project's link.

use project::link::answer::AnswerSheet;
use project::{File, Language, Project, message};
use serde::Serialize;
use thiserror::Error;
use tsify::Tsify;

use super::spec::{self, CHECKS_FILE, Check};

const STARTER: &str = "starter/";
const SOLUTION: &str = "solution/";

/// What is wrong with a lesson, in the reader's language.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct LessonFault(pub String);

pub struct Lesson {
    pub(super) checks: Vec<Check>,
    pub(super) language: Language,
    id: String,
    pub view: LessonView,
}

/// A lesson in one language, as the page shows it.
#[derive(Clone, Debug, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct LessonView {
    pub title: String,
    /// Markdown.
    pub text: String,
    pub starter: Project,
    pub solution: Option<Project>,
    /// The checks' titles.
    pub checks: Vec<String>,
}

impl Lesson {
    /// Reads the lesson that `bundle` holds. Its entry file is the starter's.
    pub fn open(bundle: &Project, language: Language) -> Result<Lesson, LessonFault> {
        let absent = |name: &str| {
            LessonFault(
                message!(
                    "This is not a lesson: it has no {name}.",
                    "这不是一个练习：缺少 {name}。"
                )
                .text(language),
            )
        };
        let source = bundle.file(CHECKS_FILE).ok_or_else(|| absent(CHECKS_FILE))?;
        let (dialect, checks) = spec::read(source, language)?;
        let part = |folder: &str| {
            let mut part = inside(bundle, folder);
            part.dialect = dialect.unwrap_or(bundle.dialect);
            part.file(&part.main).is_some().then_some(part)
        };
        let entry = bundle.main.strip_prefix(STARTER).unwrap_or("main.lua");
        let text = text_of(bundle, language).ok_or_else(|| absent("lesson.md"))?;
        let starter = part(STARTER).ok_or_else(|| absent(&format!("{STARTER}{entry}")))?;
        let view = LessonView {
            title: title_of(&text),
            text,
            solution: part(SOLUTION).map(|solution| with_assets_of(&starter, solution)),
            starter,
            checks: checks.iter().map(|check| check.script.title.clone()).collect(),
        };
        Ok(Lesson { checks, language, id: exercise_id(bundle), view })
    }

    /// Whether it is this exercise that `answer` is to. Mending a check changes the id, so an
    /// exercise of the same title counts too.
    pub fn is_subject_of(&self, answer: &AnswerSheet) -> bool {
        answer.exercise == self.id || title_of(&answer.task) == self.view.title
    }
}

pub fn is_exercise(project: &Project) -> bool {
    project.main.starts_with(STARTER) && project.file(CHECKS_FILE).is_some()
}

/// An exercise has no name that lasts, so it goes by a hash (FNV-1a) of its files.
pub fn exercise_id(bundle: &Project) -> String {
    let bytes = bundle.files.iter().flat_map(|file| &file.bytes);
    let hash = bytes
        .fold(0x811c_9dc5_u32, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    format!("exercise.{hash:x}")
}

pub(super) fn title_of(markdown: &str) -> String {
    let title = markdown.lines().find_map(|line| line.strip_prefix("# ")).unwrap_or_default();
    title.replace('\\', "").trim().to_owned()
}

/// A solution holds only the assets that it changes, so that a link has each image once.
fn with_assets_of(starter: &Project, mut solution: Project) -> Project {
    let is_shared = |file: &&File| !file.is_script() && solution.file(&file.path).is_none();
    let shared = Vec::from_iter(starter.files.iter().filter(is_shared).cloned());
    solution.files.extend(shared);
    solution
}

/// The project in one of the bundle's folders.
fn inside(bundle: &Project, folder: &str) -> Project {
    let moved = |file: &File| Some(File::new(file.path.strip_prefix(folder)?, &*file.bytes));
    Project {
        files: bundle.files.iter().filter_map(moved).collect(),
        main: bundle.main.strip_prefix(STARTER).unwrap_or("main.lua").to_owned(),
        dialect: bundle.dialect,
        search_paths: bundle.search_paths.clone(),
        resolution: bundle.resolution,
        framework: bundle.framework,
        ..Project::default()
    }
}

fn text_of(bundle: &Project, language: Language) -> Option<String> {
    let own = message!("lesson.en.md", "lesson.zh.md").text(language);
    let names = [&*own, "lesson.md", "lesson.en.md", "lesson.zh.md"];
    let file = names.into_iter().find_map(|name| bundle.file(name))?;
    let text = String::from_utf8_lossy(&file.bytes);
    Some(text.trim_start_matches('\u{feff}').to_owned())
}
