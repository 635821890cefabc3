local try = require("tests.lua.support.try")

try([[package.preload.silent = function() end return require("silent")]]) --> true
try([[package.preload.own = function(name) package.loaded[name] = "set" end return require("own")]])
--> set
try([[package.preload.no = function() return false end return require("no")]]) --> false
