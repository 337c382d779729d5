//! The layers of `docs/architecture.md`: each imports only those below it.

use std::fs;
use std::path::{Path, PathBuf};

use crate::pipes::project_file;

/// They are listed from the bottom up.
const LAYERS: [&str; 16] = [
    "terminal", "text", "engine", "player", "describe", "language", "files", "console", "strategy",
    "sim", "plan", "learn", "saves", "app", "tui", "cli",
];

/// Lists the source files at a path, without the tests.
fn sources(path: &Path) -> Vec<PathBuf> {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "testing") {
        return Vec::new();
    }
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

fn height(layer: &str) -> usize {
    let height = LAYERS.iter().position(|name| *name == layer);
    height.unwrap_or_else(|| panic!("`{layer}` has no place among the layers"))
}

#[test]
fn no_layer_imports_one_above_it() {
    let root = project_file("src");
    let mut imports = 0;
    for path in sources(&root) {
        let top = path.strip_prefix(&root).unwrap().iter().next().unwrap();
        let layer = Path::new(top).file_stem().unwrap().to_str().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        let code = text.split("mod tests {").next().unwrap();
        for rest in code.split("crate::").skip(1) {
            let imported = rest.split(|c: char| !c.is_alphabetic() && c != '_').next().unwrap();
            assert!(height(imported) <= height(layer), "{} imports {imported}", path.display());
            imports += 1;
        }
    }
    assert!(imports > LAYERS.len());
}

#[test]
fn every_file_that_the_tour_names_exists() {
    let tour = fs::read_to_string(project_file("docs/architecture.md")).unwrap();
    let quoted = tour.split('`').skip(1).step_by(2);
    let paths: Vec<_> =
        quoted.filter(|text| text.contains('/') && !text.contains("NAME")).collect();
    assert!(paths.len() > 20);
    for path in paths {
        assert!(project_file(path).exists() || project_file("src").join(path).exists(), "{path}");
    }
}
