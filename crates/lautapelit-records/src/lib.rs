//! PDN game records for draughts and morris: a forgiving reader and a strict writer.
