pub mod skirmish;
