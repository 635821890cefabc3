local try = require("tests.lua.support.try")

file = io.tmpfile()
try("io.type(file), io.type(io.stdout), io.type(1), type(file)") --> file  file  nil  userdata
try("file:close(), io.type(file), tostring(file)") --> true  closed file  file (closed)
try("file:read()") --> code:1: attempt to use a closed file
try("file:close()") --> code:1: attempt to use a closed file
try("file.read(1)") --> code:1: bad argument #1 to 'read' (FILE* expected, got number)
try("io.stdout:close()") --> nil  cannot close standard file
