local try = require("tests.lua.support.try")

try([[module("game.hero") hp = 3 return _NAME, _PACKAGE, _M.hp, print]])
--> game.hero  game.  3  nil
try([[game.hero.hp, package.loaded["game.hero"] == game.hero]]) --> 3  true
try([[module("open", package.seeall) return type(print), _PACKAGE == ""]]) --> function  true
try([[taken = 1 module("taken.part")]]) --> code:1: name conflict for module 'taken.part'
try([[pcall(module, "direct")]]) --> false  'module' not called from a Lua function
