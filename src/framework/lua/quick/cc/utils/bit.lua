return require("bit")
