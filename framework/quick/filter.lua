-- Filters are shaders, which a 2D canvas cannot run.

return require("moonlens.unsupported")({}, "filter", { "newFilter", "newFilters" })
