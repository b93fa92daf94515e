'use client';

export { Crashed as default } from '../shell/mishap';
