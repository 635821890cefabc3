export const DEFAULT_PORT = 5151;
export const DEFAULT_FRAMES = 60;

export const HELP = `Moonlens: a playground for Lua's object model and cocos2d-x.

Usage:
  moonlens [serve] [--port N] [--host H]   Serve the playground (127.0.0.1:${DEFAULT_PORT})
  moonlens lua FILE [ARG...]               Run plain Lua 5.1, as lua5.1 does
  moonlens run PATH [OPTION...]            Run a project, and print its console
  moonlens trace PATH [OPTION...]          Run a project, and print its lookups
  moonlens link PATH [--base URL]          Print a link that holds the project
  moonlens check PATH... --lesson PATH     Mark answers against a lesson or an exercise

PATH is a .lua file, a folder, a zip, a link, or a file that holds a link. Nothing is written
to it. For check, a file may hold many links, as a chat's log does.

Options of check:
  --json                  Print JSON: one object a line, for each answer
  --lang L                en or zh; without --json, the default is the system's language

Options of run and trace:
  --frames N              Frames of 1/60 s to run after the main file (${DEFAULT_FRAMES})
  --tap X,Y@F             Touch down in frame F and up in the next; may be repeated
  --drag X1,Y1,X2,Y2@F    Drag over ten frames from frame F; may be repeated
  --key NAME@F            Press a key such as A, Left or Space in frame F; may be repeated
  --key NAME@F1-F2        Hold a key from frame F1 until frame F2
  --json                  Print JSON: one object for run, one a line for trace
  --dialect D             quick3, quick2, cocos3 or plain; link takes it too
  --framework F           project or moonlens: whose copy of a module runs; link takes it too

Options of run:
  --profile               Print each function's cost in fuel, or add it to the JSON
  --profile-from F        The same, without the frames before F; the main file is frame 0
  --cpuprofile FILE       The same, and write a profile that browsers' tools open

Coordinates are the scene's, from its bottom left, and frames count from 1.
Exit status: 0 for success, 1 for a Lua error or a failed check, 2 for a wrong call or a
refused input.`;
