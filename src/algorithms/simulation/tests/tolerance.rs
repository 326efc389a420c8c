//! Small and slow bodies in scenes that are vast or fast.

use proptest::prelude::*;

use super::{BROAD_PHASES, assert_close, grid_worlds, in_tenths, run, states};
use crate::algorithms::geometry::{Aabb, vec2};
use crate::algorithms::simulation::{Body, World};
use crate::testing::seeded;

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn nothing_vast_or_fast_elsewhere_changes_a_run(
        world in grid_worlds(),
        is_in_tenths in any::<bool>(),
        broad_phase in prop::sample::select(&BROAD_PHASES[..]),
    ) {
        let mut world = World { arena: None, ..world };
        if is_in_tenths {
            world = in_tenths(world);
        }
        let wanted = states(&run(&world, broad_phase).bodies);

        let vast = World { arena: Some(Aabb::new(-5e14, -5e14, 1e15, 1e15)), ..world.clone() };
        assert_close(&states(&run(&vast, broad_phase).bodies), &wanted);

        for stranger in [
            Body::new(Aabb::new(0.0, 99.0, 1.0, 1.0), vec2(1e15, 0.0)),
            Body::new(Aabb::new(1e15, 1e15, 1e6, 1e6), vec2(0.0, 0.0)),
        ] {
            let mut joined = world.clone();
            joined.bodies.push(stranger);
            let found = states(&run(&joined, broad_phase).bodies);
            assert_close(&found[..wanted.len()], &wanted);
        }
    }
}
