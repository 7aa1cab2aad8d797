//! The instructions that adjust decimal digits in AX.

use crate::flags::{AUXILIARY, Flags};
use crate::{Mnemonic, Size};

impl Flags {
    /// The new AX, or none when AAM divides by a `base` of zero.
    pub(crate) fn adjust(&mut self, mnemonic: Mnemonic, ax: u16, base: u8) -> Option<u16> {
        let [al, ah] = ax.to_le_bytes();
        let (al, ah) = match mnemonic {
            Mnemonic::Aaa => return Some(self.adjust_unpacked(ax, 1)),
            Mnemonic::Aas => return Some(self.adjust_unpacked(ax, -1)),
            Mnemonic::Daa => (self.adjust_packed(al, 1), ah),
            Mnemonic::Das => (self.adjust_packed(al, -1), ah),
            Mnemonic::Aam => (self.result_in_al(al.checked_rem(base)?), al / base),
            _ => (self.result_in_al(al.wrapping_add(ah.wrapping_mul(base))), 0),
        };
        Some(u16::from_le_bytes([al, ah]))
    }

    fn result_in_al(&mut self, al: u8) -> u8 {
        self.logical(Size::Byte, al.into()) as u8
    }

    fn adjust_unpacked(&mut self, ax: u16, sign: i16) -> u16 {
        let is_past_nine = ax & 0xf > 9 || self.auxiliary();
        self.carry = is_past_nine;
        self.set(AUXILIARY, is_past_nine);
        ax.wrapping_add_signed(sign * 0x106 * i16::from(is_past_nine)) & 0xff0f
    }

    fn adjust_packed(&mut self, al: u8, sign: i8) -> u8 {
        let low = al & 0xf > 9 || self.auxiliary();
        let high = al > 0x99 || self.carry;
        let (al, wrapped) = al.overflowing_add_signed(sign * 6 * i8::from(low));
        let al = self.result_in_al(al.wrapping_add_signed(sign * 0x60 * i8::from(high)));
        self.carry = high || wrapped;
        self.set(AUXILIARY, low);
        al
    }
}
