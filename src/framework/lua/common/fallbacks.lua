-- Modules that `require` tries last, so that a project's own file of the same name comes first.

local host = require("moonlens.host")
local unsupported = require("moonlens.unsupported")
local usualName = require("moonlens.spellings")

-- Libraries that the real engine links in, and their functions. Many programs load one that they
-- seldom use, so only a call is refused.
local LACKING = {
    lsqlite3 = { "complete", "open", "open_memory", "version" },
    mime = { "b64", "decode", "encode", "normalize", "qp", "stuff", "unb64", "unqp", "wrap" },
    ["mime.core"] = { "b64", "dot", "eol", "qp", "qpwrp", "unb64", "unqp", "wrp" },
    ["socket.ftp"] = { "command", "get", "open", "put" },
    ["socket.http"] = { "open", "request" },
    ["socket.smtp"] = { "message", "open", "send" },
    ["socket.tp"] = { "connect" },
    ["socket.url"] = {
        "absolute",
        "build",
        "build_path",
        "escape",
        "parse",
        "parse_path",
        "unescape",
    },
    zlib = { "adler32", "crc32", "deflate", "inflate", "version" },
}

-- These are refused whole. Programs test for LuaJIT's with `pcall(require, "ffi")`, and do without.
local REFUSED = { "ffi", "jit", "ltn12", "socket.headers", "socket.mbox" }

---@type table<string, function>
local loaders = {
    actors = function()
        return require("moonlens.actors.init")
    end,
    pack = function()
        return unsupported(string, "string", { "pack", "unpack" })
    end,
    ["socket.core"] = function()
        return require("socket")
    end,
}

for name, functions in pairs(LACKING) do
    loaders[name] = function()
        return unsupported({}, name, functions)
    end
end

for _, name in ipairs(REFUSED) do
    loaders[name] = host.unsupported
end

-- `packages/` comes with a new game and not with the engine, and games add to it.
for name, loader in pairs(package.preload) do
    if name:find("^packages%.") then
        loaders[name], package.preload[name] = loader, nil
    end
end

---A `package.loaders` entry.
---@param name string
---@return function?
local function findFallback(name)
    local usual = usualName(name)
    return loaders[name] or loaders[usual] and function()
        return require(usual)
    end
end

table.insert(package.loaders, findFallback)
