-- The global functions and library extensions that every generation of the engine has.

require("moonlens.helpers.values")
require("moonlens.helpers.import")
require("moonlens.helpers.math")
require("moonlens.helpers.table")
require("moonlens.helpers.string")
require("moonlens.helpers.io")
