import { orThrow, solitaire } from '@gridops/engine';
import { toSvg } from '@gridops/engine/svg';
import { orUsage } from '../failure';

/** The solutions wait in memory for the back of the book. */
export const mostPuzzles = 1000;

const colours = { paper: '#fff', ink: '#000', hull: '#888' };

// A page of 180 × 240 mm, under a heading, fits both A4 and Letter.
const head = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Battleship Solitaire</title>
<style>
@page { margin: 12mm }
body { max-width: 180mm; margin: auto; font: 10pt/1.4 Helvetica, Arial, sans-serif; text-align: center }
h1 { margin: 0; font-size: 20pt }
p { margin: 0 0 2mm }
div { font-size: 0 }
svg { width: 90mm; max-width: 100%; height: 116mm }
.solutions { break-before: page }
.solutions svg { width: 60mm; height: 60mm }
</style>
<h1>Battleship Solitaire</h1>
<p>Find the fleet. Each number counts the ship cells in its row or column.<br>
Ships lie across or down, and never touch, not even at a corner. The solutions are at the back.</p>
<div>`;

/** A book of puzzles as HTML to print, a part at a time: four to a page, then the solutions at twelve. */
export function* book(rules: solitaire.Rules, seeds: Iterable<string>): Generator<string> {
  const solutions: string[] = [];
  for (const seed of seeds) {
    const { puzzle, fleet } = orUsage(solitaire.generate(rules, seed));
    if (solutions.length === 0) yield head;
    const title = String(solutions.length + 1);
    yield orThrow(toSvg(puzzle, { title, colours, caption: puzzleCaption(rules, seed) }));
    solutions.push(orThrow(toSvg(puzzle, { title, colours, solution: fleet })));
  }
  yield '</div>\n<section class="solutions">\n<h1>Solutions</h1>\n<div>';
  yield* solutions;
  yield '</div>\n</section>';
}

export const puzzleCaption = ({ grade }: solitaire.Rules, seed: string): string =>
  `Grade: ${grade} · Seed: ${seed}`;
