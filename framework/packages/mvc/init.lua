-- What `cc.load("mvc")` returns.

return {
    AppBase = require("packages.mvc.AppBase"),
    ViewBase = require("packages.mvc.ViewBase"),
}
