return require("moonlens.unsupported")({}, "lfs", {
    "attributes",
    "chdir",
    "currentdir",
    "dir",
    "mkdir",
    "rmdir",
    "touch",
})
