-- As much of LuaFileSystem as games use to look after the folders of their saves. Moonlens keeps files
-- by their paths alone, so a folder is only a name, and relative paths always start at the project.

local ignored = require("moonlens.ignored")

lfs = {}

local files = cc.FileUtils:getInstance()

local NOT_FOUND = "No such file or directory"

---@param path string
---@return string
local function folderName(path)
    return (path:gsub("/+$", ""))
end

local warnOfChdir = ignored.partly("lfs.chdir", "relative paths still start at the project")

local current = "/"

---@param path string
---@return boolean
local function isFolder(path)
    return folderName(path) == "" or files:isDirectoryExist(path)
end

---@return string
function lfs.currentdir()
    return current
end

---@param path string
---@return true?
---@return string? problem
function lfs.chdir(path)
    if not isFolder(path) then
        return nil, "Unable to change working directory to '" .. path .. "'\n" .. NOT_FOUND .. "\n"
    end
    if folderName(path) ~= "" then
        warnOfChdir()
    end
    current = path
    return true
end

---@param path string
---@return true?
---@return string? problem
function lfs.mkdir(path)
    if isFolder(path) then
        return nil, "File exists"
    end
    return files:createDirectory(path)
end

---@param path string
---@return string[] names in order, `.` and `..` among them
local function namesIn(path)
    local names = files:listFiles("/" .. path)
    for index, fullPath in ipairs(names) do
        names[index] = folderName(fullPath):match("[^/]*$")
    end
    return names
end

---@param path string
---@return fun(): string? nextName
function lfs.dir(path)
    local names, index = namesIn(path), 0
    if #names == 0 and not isFolder(path) then
        error("cannot open " .. path .. ": " .. NOT_FOUND, 2)
    end
    return function()
        index = index + 1
        return names[index]
    end
end

---@param path string
---@return true?
---@return string? problem
function lfs.rmdir(path)
    if not isFolder(path) then
        return nil, NOT_FOUND
    elseif #namesIn(path) > 2 then
        return nil, "Directory not empty"
    end
    return files:removeDirectory(path)
end

---@param path string
---@param name "mode"|"size"|nil one attribute, in place of a table of both
---@return any
---@return string? problem
function lfs.attributes(path, name)
    local size = io.filesize(path)
    if not (size or isFolder(path)) then
        return nil, "cannot obtain information from file `" .. path .. "'"
    end
    local attributes = { mode = size and "file" or "directory", size = size or 0 }
    return name == nil and attributes or attributes[name]
end

return require("moonlens.unsupported")(lfs, "lfs", { "link", "lock", "touch" })
