local try = require("tests.lua.support.try")

try([[os.date("!%Y-%m-%d %H:%M:%S", 0), os.date("!%c", 1415677509)]])
--> 1970-01-01 00:00:00  Tue Nov 11 03:45:09 2014
try([[os.date("!%a %A %b %B %p %I %j %y %%", 951827696)]])
--> Tue Tuesday Feb February PM 12 060 00 %
try([[os.date("!%x %X %D %F %T %R %r %e %h %C", 951827696)]])
--> 02/29/00 12:34:56 02/29/00 2000-02-29 12:34:56 12:34 12:34:56 PM 29 Feb 20
try([[os.date("!%u %w %U %W %V %G %g %z %Z", 1104537600)]]) --> 6 6 00 00 53 2004 04 +0000 GMT
try([[os.date("!%F", -1), os.date("!%Q 年%", 0), os.date("!", 0) == ""]])
--> 1969-12-31  %Q 年%  true
try(
    [[local t = os.date("!*t", 951827696) return t.year, t.month, t.day, t.hour, t.wday, t.yday, t.isdst]]
) --> 2000  2  29  12  3  60  false
try([[os.date("!%Y", 1e18)]]) --> nil
