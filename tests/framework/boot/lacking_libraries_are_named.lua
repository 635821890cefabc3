-- run: --dialect quick2
-- run: --dialect quick3
-- run: --dialect cocos3
local http = require("socket.http")
assert(require("socket.core") == require("socket") and require("mime/core").b64)
assert(not pcall(require, "ffi")) -- missing: ffi
assert(select(2, pcall(require, "socket.htp")):find("module 'socket.htp' not found"))

-- missing: socket.http.request
http.request("page") -- error: lacking_libraries_are_named.lua:10: socket.http.request is not supported
