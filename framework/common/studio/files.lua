-- Reads Studio's files, and finds what they refer to. Whatever goes wrong names the file.

local codecs = require("moonlens.codecs")
local engine = require("moonlens.studio.engine")
local host = require("moonlens.studio.host")
local warn = require("moonlens.host").warn

local files = {}

---How many files can include each other in a row.
local MAX_NESTING = 32

local FAILURE = "cannot load the Cocos Studio file "

---The files that are being loaded, outermost first.
---@type string[]
local loading = {}

---@type table<string, true>
local warned = {}

---@param name string
---@return boolean
function files.isBinary(name)
    return name:lower():sub(-4) == ".csb"
end

---@param name string
---@return string folder with its last slash
---@return string leaf
function files.split(name)
    local folder = name:match("^.*/") or ""
    return folder, name:sub(#folder + 1)
end

---@param name string
---@return boolean
function files.exists(name)
    return name ~= "" and engine.isFileExist(engine.getInstance(cc.FileUtils), name)
end

---@param name string
---@return string
function files.fullPath(name)
    return engine.fullPathForFilename(engine.getInstance(cc.FileUtils), name)
end

---@type fun(name: string): cc.SpriteFrame?
files.frame = host.cachedFrame

---@param sheet string
---@param ... string its image, if it is not the one that the sheet names
function files.loadSheet(sheet, ...)
    engine.addSpriteFrames(engine.getInstance(cc.SpriteFrameCache), sheet, ...)
end

---Warns, once, of something in the file being loaded that the original passes over in silence.
---@param problem string continues a sentence that has named the file
function files.warn(problem)
    local message = ('the Cocos Studio file "%s" %s'):format(loading[#loading] or "?", problem)
    if not warned[message] then
        warned[message] = true
        warn(message)
    end
end

---@param name string
function files.warnOfMissing(name)
    if name ~= "" then
        files.warn(('needs "%s", which is not in the project'):format(name))
    end
end

---@param problem string in the decoder's words
---@return string
local function causeOfBadJson(problem)
    if problem:find("^EOF") then
        return "it is cut off before its end"
    end
    local place = problem:match("^invalid unicode code point (.*)")
    return place and "it is not saved as UTF-8 (" .. place .. ")"
        or "it is not JSON (" .. problem .. ")"
end

---@param text string
---@return table
function files.decodeJson(text)
    local isJson, document = pcall(codecs.decodeJson, (text:gsub("^\239\187\191", "")))
    if not isJson then
        error(causeOfBadJson(document), 0)
    elseif type(document) ~= "table" then
        error("it holds no JSON object", 0)
    end
    return document
end

---@param name string
---@return table document what a `.csb` or JSON file holds
function files.read(name)
    local bytes = engine.getDataFromFile(engine.getInstance(cc.FileUtils), name)
        or error("there is no such file in the project", 0)
    return files.isBinary(name) and host.decode(bytes) or files.decodeJson(bytes)
end

---@param name string
local function checkNesting(name)
    if #loading <= MAX_NESTING then
        return
    end
    for depth = 1, MAX_NESTING do
        if loading[depth] == name then
            error("it includes itself", 0)
        end
    end
    error(("it is nested too deeply (the limit is %d files)"):format(MAX_NESTING), 0)
end

---Calls `work`, and turns any error into one that names the file.
---@param name string
---@param work fun(): any
---@return any result
function files.within(name, work)
    if type(name) ~= "string" then
        error(("the name of a Cocos Studio file must be a string, not %s"):format(type(name)), 0)
    end
    loading[#loading + 1] = name
    local succeeded, result = pcall(function()
        checkNesting(name)
        return work()
    end)
    loading[#loading] = nil
    if succeeded then
        return result
    end
    local cause = tostring(result):gsub("^[^\n]-%.lua[^:\n]*:%d+: ", "")
    local isNamed = cause:sub(1, #FAILURE) == FAILURE
    error(isNamed and cause or ('%s"%s": %s'):format(FAILURE, name, cause), 0)
end

---Reads a file, and builds something from what it holds.
---@param name string
---@param build fun(document: table): any
---@return any result
function files.load(name, build)
    return files.within(name, function()
        return build(files.read(name))
    end)
end

return files
