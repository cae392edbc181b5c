//! A grid's lines and cells, as people write and save them.
