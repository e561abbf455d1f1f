//! The variables in the order of how much they have had to do with recent contradictions.

/// Each contradiction counts this many times as much as the one before.
const GROWTH: f32 = 1.03;

const ABSENT: u32 = u32::MAX;

/// A binary heap that knows where each variable stands in it, so that one can be moved up.
pub(super) struct Activity {
    scores: Vec<f32>,
    heap: Vec<u32>,
    places: Vec<u32>,
    /// What a contradiction adds to a score. It grows, so that old ones fade.
    step: f32,
}

impl Activity {
    pub fn new(scores: Vec<f32>) -> Self {
        let count = scores.len();
        let mut all = Self { scores, heap: Vec::new(), places: vec![ABSENT; count], step: 1.0 };
        (0..count).for_each(|variable| all.insert(variable));
        all
    }

    #[inline(always)]
    pub fn insert(&mut self, variable: usize) {
        if self.places[variable] == ABSENT {
            self.heap.push(0);
            self.rise(variable, self.heap.len() - 1);
        }
    }

    #[inline(always)]
    pub fn raise(&mut self, variable: usize) {
        self.scores[variable] += self.step;
        if self.places[variable] != ABSENT {
            self.rise(variable, self.places[variable] as usize);
        }
    }

    pub fn fade(&mut self) {
        self.step *= GROWTH;
        if self.step > 1e20 {
            self.step *= 1e-20;
            self.scores.iter_mut().for_each(|score| *score = (*score * 1e-20).max(1e-17));
        }
    }

    /// Takes out the most active variable.
    pub fn pop(&mut self) -> Option<usize> {
        let (top, last) = (*self.heap.first()? as usize, self.heap.pop()? as usize);
        self.places[top] = ABSENT;
        if top != last {
            // The gap sinks to the bottom, where the last variable most likely belongs.
            let mut gap = 0;
            while let Some(&left) = self.heap.get(2 * gap + 1) {
                let right = *self.heap.get(2 * gap + 2).unwrap_or(&left);
                let is_right = self.scores[right as usize] > self.scores[left as usize];
                self.put(if is_right { right } else { left } as usize, gap);
                gap = 2 * gap + 1 + usize::from(is_right);
            }
            self.rise(last, gap);
        }
        Some(top)
    }

    fn rise(&mut self, variable: usize, mut place: usize) {
        while place > 0 {
            let parent = self.heap[(place - 1) / 2] as usize;
            if self.scores[parent] >= self.scores[variable] {
                break;
            }
            self.put(parent, place);
            place = (place - 1) / 2;
        }
        self.put(variable, place);
    }

    fn put(&mut self, variable: usize, place: usize) {
        self.heap[place] = variable as u32;
        self.places[variable] = place as u32;
    }
}
