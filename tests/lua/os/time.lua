local try = require("tests.lua.support.try")

function since_2000(date)
    return os.time(date) - os.time({ year = 2000, month = 1, day = 1, hour = 0 })
end

try(
    "since_2000({year = 2000, month = 1, day = 2}), since_2000({year = 1999, month = 14, day = 0, sec = -1})"
) --> 129600  2635199
try([[os.time(os.date("*t", 86400)), os.difftime(10, 4), os.difftime(3)]]) --> 86400  6  3
try(
    "since_2000(setmetatable({}, {__index = function(_, k) return ({year = 2000, month = 1, day = 1})[k] end}))"
) --> 43200
try("os.time({year = 2000})") --> code:1: field 'day' missing in date table
try("type(os.time()), type(os.clock())") --> number  number
