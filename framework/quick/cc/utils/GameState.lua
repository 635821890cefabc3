-- Saves one table as JSON under the writable path. Everything passes through the game's listener,
-- which returns the values to use. With a secret, the file also carries a hash that shows whether
-- a player has edited it; the contents are not hidden.

local crypto = require("framework.crypto")
local json = require("framework.json")

local GameState = {
    ERROR_INVALID_FILE_CONTENTS = -1,
    ERROR_HASH_MISS_MATCH = -2,
    ERROR_STATE_FILE_NOT_FOUND = -3,
}

local SIGNED_PREFIX = "=QP="

---@type { fileName: string, secret: string?, listener: function? }
local setup = { fileName = "state.txt" }

---@return string
function GameState.getGameStatePath()
    return device.writablePath:gsub("/+$", "") .. "/" .. setup.fileName
end

---The listener hears "init", "load" and "save".
---@param listener fun(event: { name: string, values: table?, errorCode: integer? }): table?
---@param fileName string?
---@param secret string?
---@return boolean ready
function GameState.init(listener, fileName, secret)
    if type(listener) ~= "function" then
        printError("GameState.init() - invalid eventListener")
        return false
    end

    setup.listener = listener
    setup.fileName = type(fileName) == "string" and fileName or setup.fileName
    setup.secret = type(secret) == "string" and secret or setup.secret
    listener({
        name = "init",
        filename = GameState.getGameStatePath(),
        encode = setup.secret ~= nil,
    })
    return true
end

---@param text string
---@return string
local function signature(text)
    return crypto.md5(text .. setup.secret)
end

---@param code integer
---@param message string
---@return table event
local function failure(code, message)
    printError(message)
    return { name = "load", errorCode = code }
end

---@param contents string
---@return table event
local function parse(contents)
    local signed = setup.secret ~= nil and contents:sub(1, #SIGNED_PREFIX) == SIGNED_PREFIX
    if signed then
        local envelope = checktable(json.decode(contents:sub(#SIGNED_PREFIX + 1)))
        if type(envelope.s) ~= "string" then
            return failure(
                GameState.ERROR_INVALID_FILE_CONTENTS,
                "GameState.decode_() - invalid contents"
            )
        elseif envelope.h ~= signature(envelope.s) then
            return failure(GameState.ERROR_HASH_MISS_MATCH, "GameState.decode_() - hash miss match")
        end
        contents = envelope.s
    end

    local values = json.decode(contents)
    if type(values) ~= "table" then
        return failure(GameState.ERROR_INVALID_FILE_CONTENTS, "GameState.load() - invalid data")
    end
    return { name = "load", values = values, encode = signed, time = os.time() }
end

---@return any result what the listener returns for the "load" event
function GameState.load()
    local path = GameState.getGameStatePath()
    local contents = io.readfile(path)
    if not contents then
        printInfo('GameState.load() - file "%s" not found', path)
        return setup.listener({ name = "load", errorCode = GameState.ERROR_STATE_FILE_NOT_FOUND })
    end

    printInfo('GameState.load() - get values from "%s"', path)
    return setup.listener(parse(contents))
end

---@param values table
---@return boolean saved
function GameState.save(values)
    local chosen = setup.listener({ name = "save", values = values, encode = setup.secret ~= nil })
    if type(chosen) ~= "table" then
        printError("GameState.save() - listener return invalid data")
        return false
    end

    local path, text = GameState.getGameStatePath(), json.encode(chosen)
    if text and setup.secret then
        text = SIGNED_PREFIX .. json.encode({ h = signature(text), s = text })
    end
    printInfo('GameState.save() - update file "%s"', path)
    return text ~= nil and io.writefile(path, text)
end

cc.utils.State = GameState

return GameState
