//! The techniques, one a file. Each adds constants to `Technique`, which the ladders list.

mod aligned;
mod bug;
mod cycle;
mod deadly;
mod dynamic_chain;
mod fish;
mod hidden_set;
mod hidden_single;
mod last_cell;
mod locked;
mod multiple_chain;
mod naked_set;
mod naked_single;
mod nishio;
mod open_chain;
mod plain_chain;
mod subsets;
mod unique_loop;
mod wing;
