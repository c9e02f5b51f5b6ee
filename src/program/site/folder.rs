//! Puts a site in its folder, in place of the one before. Other files there are left as they are.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Component, Path};
use std::{fs, io};

use kineograph::{Error, Result};
use serde_json::{Value, json};

use super::{Files, PAGE, PROGRAM};

/// Lists the site's files: for the page, which fetches them, and for the next build.
const CONTENTS: &str = "site.json";

pub fn write(site: &Path, mut files: Files, course: Option<&Value>) -> Result {
    let names: Vec<_> = files.keys().map(String::as_str).chain([CONTENTS]).collect();
    let contents =
        json!({ "kineograph": env!("CARGO_PKG_VERSION"), "files": names, "course": course });
    files.insert(CONTENTS.into(), contents.to_string().into_bytes());
    add_version(&mut files);

    let earlier = earlier_files(site, &files);
    let is_a_strangers = |name: &&String| !earlier.contains(*name) && site.join(name).exists();
    if let Some(name) = files.keys().find(is_a_strangers) {
        return Err(Error::new(format!(
            "{} was not made by `kineograph site`, and would be replaced. Move it, or choose \
             another folder with --out",
            site.join(name).display()
        )));
    }
    replace(site, &files, &earlier)
        .map_err(|cause| Error::new(format!("cannot write in {}: {cause}", site.display())))
}

/// A reload may ask the host for nothing but the page. So the page names its scripts, and they the
/// other files, at addresses that change with every change to the site.
fn add_version(files: &mut Files) {
    let version = BuildHasherDefault::<DefaultHasher>::default().hash_one(&*files);
    if let Some(page) = files.get_mut(PAGE) {
        let text = String::from_utf8_lossy(page);
        *page = text.replace(".js\">", &format!(".js?v={version:x}\">")).into_bytes();
    }
}

/// The files that an earlier build has put there.
fn earlier_files(site: &Path, files: &Files) -> BTreeSet<String> {
    let contents = fs::read(site.join(CONTENTS)).ok();
    let contents = contents.and_then(|bytes| serde_json::from_slice::<Value>(&bytes).ok());
    match contents.filter(|contents| contents["kineograph"].is_string()) {
        Some(contents) => {
            let names =
                contents["files"].as_array().into_iter().flatten().filter_map(Value::as_str);
            names.filter(|name| is_inside(site, name)).map(String::from).collect()
        }
        // The sites of earlier releases have no list, and no folders.
        None if site.join(PROGRAM).is_file() => {
            files.keys().filter(|name| !name.contains('/') && *name != CONTENTS).cloned().collect()
        }
        None => BTreeSet::new(),
    }
}

fn is_inside(site: &Path, name: &str) -> bool {
    let name = Path::new(name);
    let is_linked = |part: &Path| part != Path::new("") && site.join(part).is_symlink();
    name.components().all(|part| matches!(part, Component::Normal(_)))
        && !name.ancestors().any(is_linked)
}

fn replace(site: &Path, files: &Files, earlier: &BTreeSet<String>) -> io::Result<()> {
    // Everything is written aside first, so that a full disk leaves the old site whole.
    fs::create_dir_all(site)?;
    let drafts = tempfile::tempdir_in(site)?;
    let mut moves = Vec::new();
    for (number, (name, bytes)) in files.iter().enumerate() {
        let draft = drafts.path().join(number.to_string());
        fs::write(&draft, bytes)?;
        moves.push((name, draft));
    }

    for name in earlier.iter().filter(|&name| !files.contains_key(name)) {
        match fs::remove_file(site.join(name)) {
            Err(cause) if cause.kind() != io::ErrorKind::NotFound => return Err(cause),
            _ => remove_empty_folders_of(site, Path::new(name)),
        }
    }
    // The list is first, so that it has all that is ours. The page is last, so that no visitor
    // keeps an old file under a new address.
    moves.sort_by_key(|&(name, _)| (name != CONTENTS, name == PAGE));
    for (name, draft) in moves {
        let path = site.join(name);
        fs::create_dir_all(path.parent().unwrap_or(site))?;
        fs::rename(draft, path)?;
    }
    Ok(())
}

fn remove_empty_folders_of(site: &Path, name: &Path) {
    for folder in name.ancestors().skip(1).filter(|&folder| folder != Path::new("")) {
        // This fails if anything is left in it.
        let _ = fs::remove_dir(site.join(folder));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn build(site: &Path, program: &str, more: &[&str]) -> Result {
        let page = include_bytes!("../../../assets/web/index.html");
        let mut files = Files::from([(PAGE.into(), page.into()), (PROGRAM.into(), program.into())]);
        files.extend(more.iter().map(|&name| (name.into(), b"ours".into())));
        write(site, files, None)
    }

    #[test]
    fn every_scripts_address_changes_when_the_program_does() {
        let scripts = |program: &str| {
            let site = tempfile::tempdir().unwrap();
            build(site.path(), program, &[]).unwrap();
            let page = fs::read_to_string(site.path().join(PAGE)).unwrap();
            page.lines().filter(|line| line.contains("<script")).map(str::to_owned).collect()
        };
        let [old, same, new]: [Vec<_>; 3] = ["old", "old", "new"].map(scripts);
        assert!(old == same && !old.is_empty());
        assert!(old.iter().all(|script| !new.contains(script)), "{new:?}");
    }

    #[test]
    fn a_file_that_is_no_longer_named_goes_and_those_of_others_stay() {
        let folder = tempfile::tempdir().unwrap();
        let site = folder.path().join("site");
        build(&site, "old", &["lessons/a.md", "lessons/gone/b.png", "lessons/kept/c.png"]).unwrap();
        let theirs = ["CNAME", "lessons/kept/theirs.png", "../outside.txt"];
        theirs.iter().for_each(|name| fs::write(site.join(name), "theirs").unwrap());
        let list = fs::read_to_string(site.join(CONTENTS)).unwrap();
        fs::write(site.join(CONTENTS), list.replace("[", r#"["../outside.txt","#)).unwrap();

        let refusal = build(&site, "new", &["lessons/kept/theirs.png"]).unwrap_err().to_string();
        assert!(refusal.contains("theirs.png was not made by"), "{refusal}");
        assert_eq!(fs::read(site.join(PROGRAM)).unwrap(), b"old");
        assert!(site.join("lessons/gone/b.png").exists());

        build(&site, "new", &["lessons/a.md"]).unwrap();
        assert!(theirs.iter().all(|name| fs::read(site.join(name)).unwrap() == b"theirs"));
        assert!(!site.join("lessons/gone").exists() && !site.join("lessons/kept/c.png").exists());
        assert_eq!(fs::read_dir(&site).unwrap().count(), 5);
    }
}
