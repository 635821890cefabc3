//! Where the code goes that the first screen does not need. The build reads this list too.

/// A wasm file of its own, which is fetched when one of its functions is first called.
pub struct Part {
    pub name: &'static str,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the build reads it"))]
    pub holds: Holds,
}

#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "only the build reads it"))]
pub enum Holds {
    /// All that these exports could ever call, so that they need no later part.
    Exports(&'static [&'static str]),
    /// The functions whose paths have one of these crates or modules in them.
    Modules(&'static [&'static str]),
    /// What the starters and the gallery run, of all that would otherwise be in these parts.
    CommonShareOf(&'static [&'static str]),
    /// The copies of one generic function that the main file or these parts call. Any other copy
    /// stays with its callers.
    CopiesOf(&'static str, &'static [&'static str]),
    TheRest,
}

const fn modules(name: &'static str, modules: &'static [&'static str]) -> Part {
    Part { name, holds: Holds::Modules(modules) }
}

/// A function goes to the first part that holds it.
pub const PARTS: &[Part] = &[
    Part { name: "links", holds: Holds::Exports(OPENING_A_LINK) },
    modules("library", &["stdlib::debug", "stdlib::io", "stdlib::os", "stdlib::package"]),
    Part { name: "common", holds: Holds::CommonShareOf(&["page", "projects", "lens", "engine"]) },
    Part { name: "page", holds: Holds::Exports(CALLED_BY_THE_PAGE) },
    modules(
        "inspectors",
        &[
            "moonlens_lens::adjust",
            "moonlens_lens::changes",
            "moonlens_lens::nodes",
            "moonlens_lens::objects",
            "moonlens_lens::origins",
            "moonlens_lens::profile",
        ],
    ),
    modules("editor-help", &["moonlens_lens::assist", "moonlens_lens::navigation"]),
    modules("projects", &["moonlens_project", "moonlens_lessons", "moonlens_headless"]),
    modules("lens", &["moonlens_lens"]),
    modules("physics", &["physics", "rapier2d", "parry2d", "nalgebra"]),
    modules("tile-maps", &["tile_map"]),
    modules("studio", &["studio"]),
    modules("armatures", &["armature"]),
    modules("widgets", &["ccui", "old_widgets"]),
    modules("controls", &["controls"]),
    modules("quick2", &["quick2", "cocoa"]),
    modules("cocos3", &["cocos3", "packages"]),
    modules(
        "effects",
        &[
            "clipping_node",
            "api::effects",
            "motion_streak",
            "particles",
            "render_texture",
            "transition",
        ],
    ),
    modules(
        "polygons",
        &[
            "auto_polygon",
            "alpha_map",
            "png",
            "fdeflate",
            "i_overlay",
            "i_float",
            "i_shape",
            "i_tree",
            "i_key_sort",
        ],
    ),
    modules("search", &["regex_lite"]),
    modules("art", &["builtin"]),
    Part { name: "engine", holds: Holds::TheRest },
    Part { name: "chinese", holds: Holds::CopiesOf("language::chinese", BEFORE_A_RUN) },
];

/// The parts with sentences in them that a program may need before it starts.
const BEFORE_A_RUN: &[&str] = &["links", "common", "page", "engine"];

// The page's own thread cannot wait in the middle of a call, so it fetches the first four parts
// ahead, and the Chinese if it is wanted (`web/page/core/base/wasm.ts`). Each export that it calls
// must be in one of these lists.

const OPENING_A_LINK: &[&str] =
    &["checkProject", "decodeLink", "encodeLink", "linkAnswer", "linkFocus", "linkPosition"];

const CALLED_BY_THE_PAGE: &[&str] = &[
    "addChecks",
    "admitFile",
    "anchorOf",
    "asAnswer",
    "checkSizes",
    "dependentsOf",
    "exerciseId",
    "freePath",
    "isLibrary",
    "openLesson",
    "parseFramework",
    "relocate",
    "syntaxProblem",
    "typedPath",
    "updateRequires",
    "withLibraryMark",
    "withoutExif",
];

/// These stay in the main file, but for what a part names. A call between files would slow the
/// machine, and the rehearsal has no real canvas to show which of the painter's functions it needs.
#[cfg(not(target_arch = "wasm32"))]
pub const MODULES_NEVER_CUT: &[&str] = &["moonlens_lua", "moonlens::painter"];

/// All that these could ever call stays too, since they come before any part.
#[cfg(not(target_arch = "wasm32"))]
pub const EXPORTS_NEVER_CUT: &[&str] = &["fetchPartsWith", "linkPart", "omitChinese", "refuseIn"];
