//! The figures are printed as Markdown tables.

/// Prints a title and a table's header. All columns but the first are aligned right.
pub fn heading(title: &str, columns: &[&str]) {
    println!("\n## {title}\n");
    println!("| {} |", columns.join(" | "));
    println!("|---|{}", "---:|".repeat(columns.len() - 1));
}
