//! The types of variables, parameters and fields.

use std::rc::Rc;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Type {
    pub(crate) size: u32,
    pub(crate) class: Class,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Class {
    Unsigned,
    /// It matters only to `.IF` and its kin, and to INVOKE when it widens an argument.
    Signed,
    Real,
    Pointer,
    Structure(Rc<Structure>),
}

impl Type {
    pub(crate) const DWORD: Self = Self::unsigned(4);
    pub(crate) const POINTER: Self = Self { size: 4, class: Class::Pointer };

    pub(crate) const fn unsigned(size: u32) -> Self {
        Self { size, class: Class::Unsigned }
    }

    /// The built-in type with this lower-case name.
    pub(crate) fn named(key: &str) -> Option<Self> {
        let (size, class) = match key {
            "byte" | "db" => (1, Class::Unsigned),
            "sbyte" => (1, Class::Signed),
            "word" | "dw" => (2, Class::Unsigned),
            "sword" => (2, Class::Signed),
            "dword" | "dd" => (4, Class::Unsigned),
            "sdword" => (4, Class::Signed),
            "fword" | "df" => (6, Class::Unsigned),
            "qword" | "dq" => (8, Class::Unsigned),
            "sqword" => (8, Class::Signed),
            "tbyte" | "dt" => (10, Class::Unsigned),
            "oword" => (16, Class::Unsigned),
            "real4" => (4, Class::Real),
            "real8" => (8, Class::Real),
            "real10" => (10, Class::Real),
            _ => return None,
        };
        Some(Self { size, class })
    }

    pub(crate) fn is_signed(&self) -> bool {
        self.class == Class::Signed
    }

    pub(crate) fn structure(&self) -> Option<&Rc<Structure>> {
        match &self.class {
            Class::Structure(structure) => Some(structure),
            _ => None,
        }
    }
}

/// "a BYTE", or "12 bytes" for a size with no name.
pub(crate) fn size_name(bytes: u32) -> String {
    match bytes {
        1 => "a BYTE".into(),
        2 => "a WORD".into(),
        4 => "a DWORD".into(),
        8 => "a QWORD".into(),
        _ => format!("{bytes} bytes"),
    }
}

/// A STRUCT or a UNION.
#[derive(Debug, Clone)]
pub(crate) struct Structure {
    pub(crate) name: Rc<str>,
    pub(crate) is_union: bool,
    pub(crate) fields: Vec<Field>,
    /// The bytes of an instance with no initializers.
    pub(crate) default: Vec<u8>,
    /// The largest alignment that any field was given.
    pub(crate) alignment: u32,
    /// How many structures lie inside one another here.
    pub(crate) depth: usize,
}

/// Names are unique, and comparing fields would go through every nested structure again and again.
impl PartialEq for Structure {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.default.len() == other.default.len()
    }
}

impl Eq for Structure {}

#[derive(Debug, Clone)]
pub(crate) struct Field {
    /// In lower case, and empty if it has none.
    pub(crate) key: Rc<str>,
    pub(crate) offset: u32,
    pub(crate) ty: Type,
    pub(crate) count: u32,
    /// A shorter string that overrides a string is padded with spaces.
    pub(crate) is_string: bool,
    /// An unnamed STRUCT or UNION inside another lends it its fields.
    pub(crate) is_inline: bool,
}

impl Structure {
    /// With those of its inline structures.
    pub(crate) fn field_count(&self) -> usize {
        let inline = self
            .fields
            .iter()
            .filter(|field| field.is_inline)
            .filter_map(|field| field.ty.structure());
        self.fields.len() + inline.map(|inner| inner.field_count()).sum::<usize>()
    }

    /// The field of this name, and its offset in this structure.
    pub(crate) fn field(&self, key: &str) -> Option<(u32, &Field)> {
        self.fields.iter().find_map(|field| {
            if !field.is_inline {
                return (&*field.key == key).then_some((field.offset, field));
            }
            let (offset, inner) = field.ty.structure()?.field(key)?;
            Some((field.offset + offset, inner))
        })
    }
}
