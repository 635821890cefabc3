-- The files that a Studio export refers to.

local cjson = require("cjson")

local resources = {}

local files = cc.FileUtils:getInstance()

local IN_ATLAS = 1

---@param name string
---@return table? document
---@return string? problem
function resources.readJson(name)
    if not files:isFileExist(name) then
        return nil, "there is no such file"
    end
    local text = files:getStringFromFile(name):gsub("^\239\187\191", "")
    local document, problem = cjson.decode(text)
    if type(document) ~= "table" then
        return nil, problem or "it holds no JSON object"
    end
    return document
end

---Calls `build` with the export's own folder among the search paths.
---@param name string
---@param build fun(document: table): cc.Node?, number?, number?
---@param document table
---@return cc.Node? root
---@return number? width
---@return number? height
function resources.searchingBeside(name, build, document)
    local usualPaths = files:getSearchPaths()
    files:addSearchPath(io.pathinfo(files:fullPathForFilename(name)).dirname)
    local root, width, height = build(document)
    files:setSearchPaths(usualPaths)
    return root, width, height
end

---@param plist string?
function resources.loadAtlas(plist)
    if plist and plist ~= "" then
        cc.SpriteFrameCache:getInstance():addSpriteFrames(files:fullPathForFilename(plist))
    end
end

---A name for `display.newSprite`. It is a full path, because a button loads its pressed image long
---after the export's folder has left the search paths.
---@param file { path: string?, plistFile: string?, resourceType: integer? }?
---@return string?
function resources.image(file)
    if not (file and file.path) then
        return nil
    end
    resources.loadAtlas(file.plistFile)
    return file.resourceType == IN_ATLAS and "#" .. file.path
        or files:fullPathForFilename(file.path)
end

return resources
