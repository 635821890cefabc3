require("moonlens.helpers")
require("framework.class")
