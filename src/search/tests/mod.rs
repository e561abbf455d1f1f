//! Holds every engine to an oracle: one for [`classic`] grids, and one for [`variants`].

mod classic;
mod oracle;
mod variant_oracle;
mod variants;
