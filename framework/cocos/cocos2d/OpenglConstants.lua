-- The OpenGL numbers that `setBlendFunc`, `setTexParameters` and render textures take.

local enumerate = require("moonlens.enumerate")

gl = gl or {}

enumerate(gl, "", "ZERO ONE")
enumerate(
    gl,
    "",
    [[SRC_COLOR ONE_MINUS_SRC_COLOR SRC_ALPHA ONE_MINUS_SRC_ALPHA DST_ALPHA ONE_MINUS_DST_ALPHA
    DST_COLOR ONE_MINUS_DST_COLOR SRC_ALPHA_SATURATE]],
    0x300
)
enumerate(gl, "", "NEAREST LINEAR", 0x2600)
enumerate(gl, "", "NEAREST_MIPMAP_NEAREST LINEAR_MIPMAP_NEAREST", 0x2700)
enumerate(gl, "", "NEAREST_MIPMAP_LINEAR LINEAR_MIPMAP_LINEAR", 0x2702)
gl.REPEAT = 0x2901
gl.CLAMP_TO_EDGE = 0x812F
gl.MIRRORED_REPEAT = 0x8370
gl.DEPTH_BUFFER_BIT, gl.STENCIL_BUFFER_BIT, gl.COLOR_BUFFER_BIT = 0x100, 0x400, 0x4000
gl.DEPTH24_STENCIL8_OES = 0x88F0
gl.DEPTH_COMPONENT16, gl.STENCIL_INDEX8 = 0x81A5, 0x8D48
enumerate(gl, "", "CONSTANT_COLOR ONE_MINUS_CONSTANT_COLOR", 0x8001)
enumerate(gl, "", "CONSTANT_ALPHA ONE_MINUS_CONSTANT_ALPHA", 0x8003)
enumerate(gl, "TEXTURE_", "MAG_FILTER MIN_FILTER WRAP_S WRAP_T", 0x2800)

-- A shader's attributes take these types.
enumerate(gl, "", "FALSE TRUE")
enumerate(gl, "", "BYTE UNSIGNED_BYTE SHORT UNSIGNED_SHORT INT UNSIGNED_INT FLOAT", 0x1400)
