//! The program as its users and their scripts meet it.

mod batch;
mod broken;
mod files;
mod generate;
mod graft;
mod lists;
mod logic;
mod office;
mod printing;
mod released;
mod sizes;
mod solve;
mod support;
mod text;
