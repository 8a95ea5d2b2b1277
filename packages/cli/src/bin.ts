#!/usr/bin/env node
import { Command } from 'commander';

await new Command('gridops').description('Minesweeper and Battleship').parseAsync();
