use super::*;

fn rules(variant: Variant) -> Rules {
    Rules::new(Shape::CLASSIC, variant)
}

#[test]
fn classic_units_are_the_boxes_rows_and_columns() {
    for shape in ["4", "2x3", "3x2", "8", "9", "12", "16"].map(|it| it.parse::<Shape>().unwrap()) {
        let (rules, height, width) = (Rules::classic(shape), shape.box_rows(), shape.box_columns());
        assert_eq!(rules.units().len(), 3 * shape.size());
        for cell in shape.cells() {
            let (row, column) = (shape.row_of(cell), shape.column_of(cell));
            let houses = [
                House::Box((row / height * height + column / width) as u8),
                House::Row(row as u8),
                House::Column(column as u8),
            ];
            assert!(rules.units_of(cell).map(|unit| unit.house).eq(houses));
        }
    }
}

#[test]
fn each_rule_gives_the_centre_its_peers() {
    let peers = |variant| rules(variant).peers(Shape::CLASSIC.cell(4, 4)).len();
    assert_eq!(peers(Variant::default()), 20);
    assert_eq!(peers(Variant { diagonal: true, ..Variant::default() }), 32);
    assert_eq!(peers(Variant { anti_knight: true, ..Variant::default() }), 28);
    let kings = rules(Variant { anti_king: true, ..Variant::default() });
    assert_eq!(kings.peers(Shape::CLASSIC.cell(2, 2)).len(), 23);
}

#[test]
fn a_windoku_has_four_windows() {
    let rules = rules(Variant { windoku: true, ..Variant::default() });
    let corners: Vec<_> = rules.units()[27..].iter().map(|unit| unit.cells[0].index()).collect();
    assert_eq!(corners, [10, 14, 46, 50]);
}

#[test]
fn a_samurai_has_369_cells_and_shares_four_boxes() {
    let rules = Rules::classic(Shape::SAMURAI);
    assert_eq!((rules.cells().count(), rules.units().len()), (369, 41 + 90));
    assert_eq!(rules.cells().filter(|&cell| rules.units_of(cell).count() == 5).count(), 36);
    assert!(!rules.is_classic());
}

#[test]
fn clashes_name_the_rule_that_is_broken() {
    let mut grid = Grid::empty(Shape::CLASSIC);
    let cells = vec![Shape::CLASSIC.cell(0, 2), Shape::CLASSIC.cell(1, 4)];
    cells.iter().for_each(|&cell| grid.set(cell, Digit::new(7)));
    assert_eq!(Rules::classic(Shape::CLASSIC).clashes(&grid), []);
    let clashes = rules(Variant { anti_knight: true, ..Variant::default() }).clashes(&grid);
    assert_eq!(clashes, [Clash { within: Within::KnightMove, digit: Digit::from_index(6), cells }]);
}

#[test]
fn rules_give_their_names_in_a_fixed_order() {
    let rules = Rules::new(Shape::SAMURAI, Variant::of(&[Rule::AntiKing, Rule::Diagonal]));
    assert_eq!(rules.names(), [Rule::Diagonal, Rule::AntiKing, Rule::Samurai]);
    assert_eq!(Rules::classic(Shape::CLASSIC).names(), []);
}
