//! The fixed words of the attributes that belong to no other part.

keywords! {
    Theme for "theme" {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
    }
}

keywords! {
    Speed for "speed" {
        Normal = "1",
        Half = "0.5",
        Double = "2",
        Quadruple = "4",
    }
}

keywords! {
    Mode for "mode" {
        Watch = "watch",
        Predict = "predict",
    }
}

keywords! {
    /// The language of a listing.
    CodeLang for "code" {
        Python = "python",
        Cpp = "cpp",
        Java = "java",
        Kotlin = "kotlin",
        JavaScript = "javascript",
        Rust = "rust",
    }
}

impl CodeLang {
    /// Its name in a menu, and its file in each folder of `www/listings/`.
    pub fn title_and_file(self) -> (&'static str, &'static str) {
        match self {
            CodeLang::Python => ("Python", "main.py"),
            CodeLang::Cpp => ("C++", "main.cpp"),
            CodeLang::Java => ("Java", "Main.java"),
            CodeLang::Kotlin => ("Kotlin", "main.kt"),
            CodeLang::JavaScript => ("JavaScript", "main.cjs"),
            CodeLang::Rust => ("Rust", "main.rs"),
        }
    }
}

impl Speed {
    pub fn factor(self) -> f64 {
        match self {
            Speed::Half => 0.5,
            Speed::Normal => 1.0,
            Speed::Double => 2.0,
            Speed::Quadruple => 4.0,
        }
    }
}
