---Opens a file for the length of one call.
---@param path string
---@param mode string
---@param use fun(file: file*): any
---@return any result what `use` returned, or nil if the file could not be opened
local function withFile(path, mode, use)
    local file = io.open(path, mode)
    if not file then
        return nil
    end
    local result = use(file)
    file:close()
    return result
end

---@param path string
---@return boolean
function io.exists(path)
    return withFile(path, "r", function()
        return true
    end) or false
end

---@param path string
---@return string? contents nil if there is no such file
function io.readfile(path)
    return withFile(path, "r", function(file)
        return file:read("*a")
    end)
end

---@param path string
---@param contents string
---@param mode string? as for `io.open`; the default replaces the file
---@return boolean written
function io.writefile(path, contents, mode)
    return checkbool(withFile(path, mode or "w+b", function(file)
        return file:write(contents)
    end))
end

---@param path string
---@return integer|false bytes false if there is no such file
function io.filesize(path)
    return withFile(path, "r", function(file)
        return file:seek("end")
    end) or false
end

---Takes a path apart. The extension starts at the file name's first dot: ".pvr.ccz".
---@param path string
---@return { dirname: string, filename: string, basename: string, extname: string }
function io.pathinfo(path)
    local folder = string.match(path, "^.*/") or ""
    local file = string.sub(path, #folder + 1)
    local base, extension = file:match("^([^.]*)(.*)$")
    return { dirname = folder, filename = file, basename = base, extname = extension }
end
