//! Codes 001 to 099: reading and writing files.

codes! {
    /// The file doesn't exist, is a folder, or may not be read. Paths on the command line and in `read`
    /// start from the current folder; the path in an `import` starts from the importing file.
    UNREADABLE = "E001", "a file can't be read", Shell("qs missing.qs");

    /// The folder doesn't exist, the file may not be written, or the disk is full. A file is replaced only
    /// once its new contents are complete, so the old ones are still there.
    UNWRITABLE = "E002", "a file can't be written", Script(r#"save("text", "missing/folder/file.txt")"#);

    /// Quadscript reads UTF-8, with or without a byte order mark, and UTF-16 with one. In an editor, choose
    /// "Save as" and UTF-8. `iconv -f CP949 -t UTF-8 old.qs > new.qs` converts from another encoding.
    NOT_TEXT = "E003", "a file is not UTF-8 text", Shell(r"printf 'caf\351' > old.qs; qs old.qs");

    /// A script may have up to 64 MiB. Keep data in a file of its own, and load it with `read` or `sudokus`.
    SCRIPT_TOO_LARGE = "E004", "a script is too large", Shell("yes '# comment' | head -c 70000000 | qs");

    /// A file runs to its end before the one that imports it goes on, so files can't import each other in a
    /// circle. Move what both need into a third file. A row of imports may be 200 files long.
    IMPORT_CYCLE = "E005", "files import each other", Shell(r#"echo 'import "a.qs"' > a.qs; qs a.qs"#);
}
