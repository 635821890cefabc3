-- Where the loaders look for the files that a JSON export names. Scripts can change these.

return {
    ---`GUIReader`'s folder, for the pictures of widgets.
    widgetFolder = "",
    ---`CSLoader`'s folder, for everything else.
    loaderFolder = "",
    ---Whether `CSLoader` takes both from the name of the file that it is given.
    recordsFolder = true,
}
