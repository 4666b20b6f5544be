export type TrinityErrorCode = never;
