local try = require("tests.lua.support.try")

try("return [[\nfirst]], [==[a]]b]=]c]==]") --> first  a]]b]=]c
try("return [[a\r\nb\n\rc\rd]] == 'a\\nb\\nc\\nd'") --> true
try("--[==[ ]] \n ]==] return 1 --[ short") --> 1
try("return [[ a [[ b ]]") --> code:1: nesting of [[...]] is deprecated near '['
try("return [=x") --> code:1: invalid long string delimiter near '[='
try("return [[ never") --> code:1: unfinished long string near '<eof>'
try("--[[ never") --> code:1: unfinished long comment near '<eof>'
