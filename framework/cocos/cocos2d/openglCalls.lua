-- OpenGL's own functions. Those that only pass values to a shader are accepted in silence, because
-- making the shader has already warned that it is not drawn. The others are refused by name.

local ignored = require("moonlens.ignored")
local unsupported = require("moonlens.unsupported")

---@param names string separated by white space
---@param result integer? what each of them returns
local function accept(names, result)
    for name in names:gmatch("%S+") do
        ignored.wholly("gl." .. name, "a canvas runs no shaders")
        gl[name] = function()
            return result
        end
    end
end

accept("getUniformLocation _getUniformLocation getAttribLocation _getAttribLocation getError", 0)
accept([[useProgram _useProgram uniform1f uniform2f uniform3f uniform4f uniform1i uniform2i
    uniform3i uniform4i uniform1fv uniform2fv uniform3fv uniform4fv uniformMatrix2fv
    uniformMatrix3fv uniformMatrix4fv]])

-- The engine's own scripts wrap each name that has an underscore as one that has none.
local LACKING = [[_attachShader _bindBuffer _bindFramebuffer _bindRenderbuffer _bindTexture
    _compileShader _createBuffer _createFramebuffer _createProgram _createRenderbuffer _createShader
    _createTexture _deleteBuffer _deleteProgram _deleteShader _deleteTexture _linkProgram
    _shaderSource _texImage2D activeTexture blendEquation blendFunc bufferData clear clearColor
    colorMask depthMask disable drawArrays drawElements enable enableVertexAttribArray
    getSupportedExtensions getTexParameter glEnableVertexAttribs lineWidth readPixels scissor
    stencilFunc stencilMask stencilOp texParameteri vertexAttribPointer viewport]]

for name in LACKING:gmatch("%S+") do
    unsupported(gl, "gl", { name, (name:gsub("^_", "")) })
end

---@return cc.Node
function gl.glNodeCreate()
    return cc.GLNode:create()
end
