//! What each colour means, and its value in each theme.
//!
//! Most hues are Okabe and Ito's, which stay apart under colour blindness. Weight and dash repeat
//! each meaning.

/// What a colour is for. A theme says which colour that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The background of a figure.
    Paper,
    /// The background of the window's panels.
    Panel,
    /// The faintest lines.
    Grid,
    /// Lines that divide or frame.
    Rule,
    /// Text and lines that matter less.
    Muted,
    Text,
    /// The shape that a picture follows, which is usually the one that moves.
    P,
    /// The shape that it is tested against.
    Q,
    /// What the algorithm is keeping track of, or another program's answer.
    Active,
    /// What can be seen from another shape. Nothing else is green.
    Visible,
    /// What belongs to the x axis.
    X,
    /// What belongs to the y axis.
    Y,
    /// The thing being worked on.
    Current,
    /// Behind the current line or row.
    Lit,
    /// Behind the narration.
    Note,
    /// A contact, or a fault.
    Hit,
    /// Behind the thing pointed at.
    Hover,
    /// An author's own arrows, rings and labels.
    Mark,
}

/// A role's colour, at an opacity from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub role: Role,
    pub opacity: f64,
}

impl Role {
    /// Its name in exported files, where authors refer to it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Paper => "paper",
            Self::Panel => "panel",
            Self::Grid => "grid",
            Self::Rule => "rule",
            Self::Muted => "muted",
            Self::Text => "text",
            Self::P => "p",
            Self::Q => "q",
            Self::Active => "active",
            Self::Visible => "visible",
            Self::X => "x",
            Self::Y => "y",
            Self::Current => "current",
            Self::Lit => "lit",
            Self::Note => "note",
            Self::Hit => "hit",
            Self::Hover => "hover",
            Self::Mark => "mark",
        }
    }

    pub fn faded(self, opacity: f64) -> Ink {
        Ink {
            role: self,
            opacity,
        }
    }
}

impl From<Role> for Ink {
    fn from(role: Role) -> Self {
        role.faded(1.0)
    }
}

/// A colour for each role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Light,
    Dark,
    /// Greys. Weight and dash carry the meanings.
    Print,
}

impl Theme {
    pub fn rgb(self, role: Role) -> [u8; 3] {
        let [light, dark, print]: [u32; 3] = match role {
            Role::Paper => [0xff_ff_ff, 0x14_17_1e, 0xff_ff_ff],
            Role::Panel => [0xf5_f6_f8, 0x1c_20_29, 0xf7_f7_f7],
            Role::Grid => [0xee_f0_f4, 0x20_25_30, 0xf0_f0_f0],
            Role::Rule => [0xdc_e0_e7, 0x34_3b_4a, 0xd8_d8_d8],
            Role::Muted => [0x5f_69_7e, 0x9a_a4_b8, 0x58_58_58],
            Role::Text => [0x1d_22_2e, 0xe9_ec_f2, 0x10_10_10],
            Role::P => [0x00_72_b2, 0x56_b4_e9, 0x30_30_30],
            Role::Q => [0xbf_4f_00, 0xf5_92_45, 0x6c_6c_6c],
            Role::Active | Role::Y => [0x87_52_b3, 0xc1_9a_ec, 0x70_70_70],
            Role::Visible => [0x00_82_5e, 0x2f_cf_9f, 0x18_18_18],
            Role::X => [0x7d_5a_3c, 0xd2_b0_8a, 0x18_18_18],
            Role::Current => [0xff_cd_3c, 0xff_cd_3c, 0xc8_c8_c8],
            Role::Lit => [0xff_e9_a6, 0x4f_43_1b, 0xdc_dc_dc],
            Role::Note => [0xff_f8_e1, 0x28_26_1d, 0xf4_f4_f4],
            Role::Hit => [0xc2_18_5b, 0xff_6b_9d, 0x00_00_00],
            Role::Mark => [0x2a_22_c8, 0xf4_f0_6a, 0x00_00_00],
            Role::Hover => [0xa8_e4_f5, 0x1f_5b_70, 0xc0_c0_c0],
        };
        let color = match self {
            Self::Light => light,
            Self::Dark => dark,
            Self::Print => print,
        };
        let [_, red, green, blue] = color.to_be_bytes();
        [red, green, blue]
    }
}
